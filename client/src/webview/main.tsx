import { render } from "preact";
import { App } from "./app";
import { tellHost } from "./host";
import "./styles/index.css";

addEventListener("pointerdown", () => tellHost({ type: "pressed" }), { capture: true });
render(<App />, document.body.appendChild(document.createElement("div")));
