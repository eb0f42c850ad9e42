/** The components and helpers that the games and the coach may use. */

export { ONLINE, urlOf } from "./base";
export { CopyLink } from "./CopyLink";
export { Button, Choice, classes, Select, Switch } from "./controls";
export { EventWords } from "./EventWords";
export { api, apiEvents, newRequestId, Refusal, reasonOf } from "./http";
export { Icon, type IconName } from "./Icon";
export { useInSight } from "./inSight";
export { useAction, useLoaded } from "./loading";
export { announce, complain, toast } from "./notices";
export { Confirm, Dialog, Panel } from "./overlays";
export { RecordLink } from "./RecordLink";
export { keepInHistory, keptInHistory, navigate, path, setQuery, useTitle } from "./router";
export { SEAT_SHAPES, SeatMark } from "./SeatMark";
export { media, reducedMotion, settings, stored } from "./settings";
export { playSound, type Sound } from "./sound";
export { type Tip, TipBox, useTip } from "./tips";
export { hasWords, loadWords, say, t } from "./words";
