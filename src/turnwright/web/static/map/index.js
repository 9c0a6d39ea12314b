// What the screens use of the map.
export { Board } from "./board.js";
export { heightOf, isFallen } from "./creatures.js";
export { pictureOf } from "./ground.js";
export { TokenPicture } from "./portraits.js";
export { Badge } from "./tokens.js";
