//! Declares operators from one expression each.

/// `A += B` declares `A + B` and its assigning form, `A * B => C` a product of another type, and
/// `-A` the negation. The body looks like a closure but is not one, so callers stay tracked.
macro_rules! operator {
    (-$A:ident, |$a:ident| $body:expr) => {
        impl core::ops::Neg for $A {
            type Output = Self;
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            fn neg(self) -> Self {
                let $a = self;
                $body
            }
        }
    };
    ($A:ident += $($rest:tt)*) => { operator!(@assigning Add add AddAssign add_assign, $A, $($rest)*); };
    ($A:ident -= $($rest:tt)*) => { operator!(@assigning Sub sub SubAssign sub_assign, $A, $($rest)*); };
    ($A:ident *= $($rest:tt)*) => { operator!(@assigning Mul mul MulAssign mul_assign, $A, $($rest)*); };
    ($A:ident /= $($rest:tt)*) => { operator!(@assigning Div div DivAssign div_assign, $A, $($rest)*); };
    ($A:ident %= $($rest:tt)*) => { operator!(@assigning Rem rem RemAssign rem_assign, $A, $($rest)*); };
    ($A:ident * $($rest:tt)*) => { operator!(@binary Mul mul, $A, $($rest)*); };
    (@binary $Op:ident $op:ident, $A:ident, $B:ident => $C:ident, |$a:ident, $b:ident| $body:expr) => {
        impl core::ops::$Op<$B> for $A {
            type Output = $C;
            #[cfg_attr(not(feature = "compact"), inline(always))]
            #[cfg_attr(feature = "validate", track_caller)]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "fixed point needs shifts")]
            fn $op(self, other: $B) -> $C {
                let ($a, $b) = (self, other);
                $body
            }
        }
    };
    (@assigning $Op:ident $op:ident $Assign:ident $assign:ident, $A:ident, $B:ident, $($closure:tt)*) => {
        operator!(@binary $Op $op, $A, $B => $A, $($closure)*);

        impl core::ops::$Assign<$B> for $A {
            /// Assigns the plain operator's result.
            #[inline]
            #[cfg_attr(feature = "validate", track_caller)]
            fn $assign(&mut self, other: $B) {
                *self = core::ops::$Op::$op(*self, other);
            }
        }
    };
}
