import type { GameManifest } from "../shell/game";
import { Cover } from "./art/Cover";

export default {
  order: 2,
  Cover,
  practice: { next: { options: { solo: true } } },
  drills: true,
  note: { icon: "cards", text: "shell.companion.note" },
  pages: { companion: { load: () => import("./companion"), words: ["vale", "companion"] } },
} satisfies GameManifest;
