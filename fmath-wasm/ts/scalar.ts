/**
 * At run time a scalar is a `number`, or if it is wide a `bigint`, that holds its raw integer. Its
 * type hides that, so that arithmetic on it does not compile, while `===` and `<` between two of a
 * kind do.
 */
export interface Scalar<Name> {
  readonly __fmath: Name;
}
