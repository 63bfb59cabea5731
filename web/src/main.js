import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/play.css";
import { startFrame } from "./shell/frame.js";
import { startRouter } from "./shell/router.js";

startFrame();
startRouter();
