// Random WebAssembly programs, as text, that use every instruction the translator knows and never trap.
// Their expressions set variables, store, branch and call while other values wait on the stack.

const EDGES = [0n, 1n, -1n, 2n, 31n, 32n, 63n, 64n, 255n, 1n << 31n, (1n << 31n) - 1n, 1n << 32n, 1n << 63n, (1n << 63n) - 1n, (1n << 53n) + 1n, (1n << 63n) + 1025n];
const BINARY = "add sub mul and or xor shl shr_s shr_u rotl rotr".split(" ");
const UNARY = "clz ctz popcnt extend8_s extend16_s".split(" ");
const COMPARISONS = "eq ne lt_s lt_u le_s le_u gt_s gt_u ge_s ge_u".split(" ");
const FLOATS = ["0", "-0", "0.5", "-1.5", "1e-40", "2147483648", "-2147483649", "4294967296", "9223372036854775808", "1e30", "inf", "-inf", "nan"];
const GROW = "(if (i32.lt_u (memory.size) (i32.const 8)) (then (drop (memory.grow (i32.const 2)))))";
const COUNT = "(i32.store (local.get $pointer) (i32.add (i32.load (local.get $pointer)) (i32.const 1)))";

const again = (label) => `(br_if ${label} (i32.lt_u (local.tee $rounds (i32.add (local.get $rounds) (i32.const 1))) (i32.const 9)))`;

export function randomPrograms(seed, count) {
  let state = BigInt(seed);
  const bits = () => (state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n));
  const below = (bound) => Number(bits() >> 33n) % bound;
  const pick = (list) => list[below(list.length)];
  const number = (type) => BigInt.asIntN(Number(type.slice(1)), below(2) ? pick(EDGES) : bits() >> BigInt(below(64)));
  const anyType = () => pick(["i32", "i64"]);
  const local = (type) => `$${type}_${below(3)}`;
  let [labels, callable] = [0, 0];

  const address = (depth) => pick([`(i32.and ${value("i32", depth)} (i32.const 255))`, "(local.get $pointer)", "(i32.add (local.get $pointer) (i32.const 8))"]);
  const place = () => `offset=${below(16)}${pick(["", " align=1"])}`;

  function float(type, depth) {
    const [a, b] = [() => float(type, depth - 1), () => float(type, depth - 1)];
    if (depth <= 0) return `(${type}.const ${pick(FLOATS)})`;
    return pick([
      () => `(${type}.${pick(["add", "sub", "mul", "div"])} ${a()} ${b()})`,
      () => `(${type}.${pick(type === "f64" ? ["neg", "abs", "floor", "ceil", "trunc"] : ["neg", "abs"])} ${a()})`,
      () => `(${type}.convert_i32_${pick(["s", "u"])} ${value("i32", depth - 1)})`,
      () => `(${type}.reinterpret_i${type.slice(1)} ${value(`i${type.slice(1)}`, depth - 1)})`,
      () => (type === "f32" ? `(f32.demote_f64 ${float("f64", depth - 1)})` : `(f64.promote_f32 ${float("f32", depth - 1)})`),
      () => (type === "f32" ? a() : `(f64.copysign ${a()} (f64.convert_i64_${pick(["s", "u"])} ${value("i64", depth - 1)}))`),
    ])();
  }

  function statement(depth) {
    const [type, label] = [anyType(), `$L${labels++}`];
    const inner = () => (depth > 0 ? statement(depth - 1) : "(nop)");
    return pick([
      () => `(local.set ${local(type)} ${value(type, depth)})`,
      () => `(local.set $pointer (i32.and ${value("i32", depth)} (i32.const 255)))`,
      () => `(${type}.store${pick(type === "i64" ? ["", "8", "16", "32"] : ["", "8", "16"])} ${place()} ${address(depth)} ${value(type, depth)})`,
      () => `(memory.copy ${address(depth)} ${address(0)} (i32.const ${below(80)}))`,
      () => `(memory.fill ${address(0)} ${value("i32", depth)} (i32.const ${below(20)}))`,
      () => GROW,
      () => `${COUNT} (loop ${label} ${COUNT} ${GROW} ${again(label)})`,
      () => `(if ${value("i32", depth)} (then ${inner()}) ${pick(["", `(else ${inner()})`])})`,
      () => `(block ${label} (block ${label}a (br_table ${label} ${label}a ${label} ${label}a (i32.rem_u ${value("i32", depth)} (i32.const 5)))) ${inner()})`,
      () => `(loop ${label} ${inner()} ${inner()} ${again(label)})`,
      () => `(if (i32.eqz (i32.and ${value("i32", 0)} (i32.const 7))) (then (return ${value("i64", depth)})))`,
    ])();
  }

  function value(type, depth) {
    if (depth <= 0) return below(3) ? `(local.get ${local(type)})` : `(${type}.const ${number(type)})`;
    const [next, test, other, label] = [() => value(type, depth - 1), () => value("i32", depth - 1), anyType(), `$L${labels++}`];
    const asType = (text) => (type === "i32" ? text : `(i64.extend_i32_${pick(["s", "u"])} ${text})`);
    const floatType = pick(["f32", "f64"]);
    const comparison = () => `(${other}.${pick(COMPARISONS)} ${value(other, depth - 1)} ${value(other, depth - 1)})`;
    const binary = () => `(${type}.${pick(BINARY)} ${next()} ${next()})`;
    return pick([
      binary,
      binary,
      binary,
      () => `(${type}.${pick(type === "i64" ? [...UNARY, "extend32_s"] : UNARY)} ${next()})`,
      () => `(${type}.${pick(["div_u", "rem_u", "rem_s"])} ${next()} (${type}.or ${next()} (${type}.const 1)))`,
      () => `(${type}.${pick(["div_s", "rem_s"])} ${next()} (${type}.const ${pick([3, -7, 1000])}))`,
      () => asType(comparison()),
      () => asType(`(i32.${pick(["and", "or", "xor"])} ${comparison()} (i32.eqz ${comparison()}))`),
      () => asType(`(${other}.eqz ${value(other, depth - 1)})`),
      () => asType(`(i32.wrap_i64 ${value("i64", depth - 1)})`),
      () => asType(`(${floatType}.${pick(["eq", "ne", "lt", "le", "gt", "ge"])} ${float(floatType, depth - 1)} ${float(floatType, depth - 1)})`),
      () => `(${type}.trunc_sat_${floatType}_${pick(["s", "u"])} ${float(floatType, depth - 1)})`,
      () => asType(`(i32.reinterpret_f32 (f32.convert_i32_${pick(["s", "u"])} ${test()}))`),
      () => asType(`(i32.wrap_i64 (i64.reinterpret_f64 (f64.convert_i64_${pick(["s", "u"])} ${value("i64", below(depth))})))`),
      () => `(select ${next()} ${next()} ${pick([test, comparison])()})`,
      () => `(select ${pick([`(${type}.const -1) ${next()}`, `${next()} (${type}.const 0)`])} ${comparison()})`,
      () => `(local.tee ${local(type)} ${next()})`,
      () => `(${type}.load${pick(["", "8_s", "8_u", "16_s", "16_u", ...(type === "i64" ? ["32_s", "32_u"] : [])])} ${place()} ${address(depth - 1)})`,
      () => `(block (result ${type}) ${statement(depth - 1)} ${next()})`,
      () => `(block ${label} (result ${type}) (drop (br_if ${label} ${next()} ${test()})) ${statement(depth - 1)} ${next()})`,
      () => `(if (result ${type}) ${test()} (then ${next()}) (else ${statement(depth - 1)} ${next()}))`,
      () => (callable > 0 ? asType(`(i32.wrap_i64 (call $f${below(Math.min(callable, 3))} ${test()} ${value("i64", 0)}))`) : next()),
    ])();
  }

  const functions = Array.from({ length: count }, (_, index) => {
    callable = index;
    return `(func $f${index} (type $program) (param $i32_0 i32) (param $i64_0 i64) (result i64)
      (local $i32_1 i32) (local $i32_2 i32) (local $i64_1 i64) (local $i64_2 i64) (local $pointer i32) (local $rounds i32)
      ${statement(3)} ${statement(3)}
      (i64.add (i64.add ${value("i64", 4)} (i64.extend_i32_u ${value("i32", 4)})) (i64.xor (local.get $i64_1) (i64.load (local.get $pointer)))))`;
  });
  const text = `(module (type $program (func (param i32 i64) (result i64)))
    (memory 1) (data (i32.const 24) "some bytes to load") (table ${count} funcref)
    (elem (i32.const 0) ${functions.map((_, index) => `$f${index}`).join(" ")})
    ${functions.join("\n")}
    (func (export "run") (param i32 i32 i64) (result i64) (call_indirect (type $program) (local.get 1) (local.get 2) (local.get 0))))`;
  const calls = Array.from({ length: 30 * count }, (_, index) => [index % count, Number(number("i32")), number("i64")]);
  return { text, calls };
}
