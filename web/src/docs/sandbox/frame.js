// The script of the sandbox's frame, which has an origin of its own and a policy that forbids every request.
// It only starts and stops workers. They inherit both, and can be ended in the middle of a loop.

// Opened directly, the page would have the site's origin, and whoever opened it could run code there.
if (origin === "null") {
  const runtime = URL.createObjectURL(new Blob([RUNTIME], { type: "text/javascript" }));
  let worker;
  addEventListener("message", ({ source, data, ports }) => {
    if (source !== parent) return;
    worker?.terminate();
    // Null only stops, and the answer shows that the frame is alive.
    if (data === null) return ports[0]?.postMessage(null);
    worker = new Worker(runtime);
    worker.postMessage(data, ports);
  });
}
