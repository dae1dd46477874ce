import { run } from "./run.mjs";

export default {
  async test() {
    console.log(await run());
  },
};
