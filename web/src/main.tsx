import { render } from "preact";
import { App } from "./shell/App.tsx";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/components.css";

render(<App />, document.querySelector("#app")!);
