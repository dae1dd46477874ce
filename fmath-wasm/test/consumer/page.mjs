import { run } from "./run.mjs";

run()
  .catch((error) => JSON.stringify({ error: String(error) }))
  .then((body) => fetch("/report", { method: "POST", body }));
