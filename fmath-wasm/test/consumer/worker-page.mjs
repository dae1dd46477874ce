const worker = new Worker(new URL("./page.mjs", import.meta.url), { type: "module" });
worker.onerror = ({ message }) => fetch("/report", { method: "POST", body: JSON.stringify({ error: message }) });
