import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/play.css";
import { startFrame } from "./app/frame.js";
import { startRouter } from "./app/router.js";
import { watchFocus } from "./ui/focus.js";
import { watchKeys } from "./ui/keys.js";
import { wakeSoundOnPress } from "./ui/sound.js";
import { watchTaps } from "./ui/taps.js";

watchFocus();
watchKeys();
watchTaps();
wakeSoundOnPress();
startFrame();
startRouter();
