import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * The `ref` of a number input that follows `value`. With a `value` prop any render, such as for a progress bar,
 * would undo what is being typed, and with a `key` each change would lose the focus. Give the input
 * `autocomplete="off"`, so that on Back the browser restores no value of its own.
 */
export function useNumberField(value: number) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current!.valueAsNumber = value;
  }, [value]);
  return field;
}
