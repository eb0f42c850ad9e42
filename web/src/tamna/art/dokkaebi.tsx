import { Placed, Shadow } from "./things";

const SKIN = "#35b5b0";
const HAIR = "#d93a2f";

/** The island's goblin, with club and ghost fire, about 100 units tall. */
export function Dokkaebi() {
  return (
    <g stroke="#16222e" stroke-width="2.2">
      <Shadow y={46} width={32} />
      <g transform="rotate(16 32 16)">
        <path
          d="m23-30-7-2 7-5M41-30l7-2-7-5M25-15l-6-1 5-5M39-15l6-1-5-5M29-44l3-7 3 7"
          fill="#ffd65c"
          stroke-width="1.6"
        />
        <path d="M29 22 22-32C21-49 43-49 42-32L35 22Z" fill="#9a622d" />
        <path d="M31-34h0M34-24h0M31-12h0" stroke="#ffd65c" stroke-width="4" />
      </g>
      <path d="M-15 32v8q-8 1-7 6H-4V32M15 32v8q8 1 7 6H4V32" fill={SKIN} />
      <path d="M-14 4C-30 6-36 18-24 25l5-6M14 4q10 2 16 6l-2 9-12-3" fill={SKIN} />
      <path d="M-15 2C-22 12-21 22-19 28H19C21 22 22 12 15 2Z" fill={SKIN} />
      <circle cx="32" cy="14" r="6" fill={SKIN} />
      <path d="M-20 23Q0 28 20 23l2 13-8-2-6 4-8-4-8 4-6-4-8 2Z" fill="#f7b731" />
      <path d="m-12 26 1 5M-2 27v4M9 27l-1 5M16 26v4" stroke-width="2.4" />
      <path
        d="M-22-2-33-5l5-7-8-8 9-2-4-11 11 2 2-11 9 5 9-9 8 9 10-5 2 11 9-1-3 10 6 4-6 7 3 7-7 3Z"
        fill={HAIR}
      />
      <path d="M-18-27Q-25-38-19-50-16-39-8-33M18-27Q25-38 19-50 16-39 8-33" fill="#fff0c2" />
      <path d="M-24-12C-24-38 24-38 24-12 26 4 13 11 0 11S-26 4-24-12Z" fill={SKIN} />
      <path d="M-11-30-5-24l4-6 5 6 7-6Q0-37-11-30Z" fill={HAIR} stroke-width="1.6" />
      <g stroke-width="1.6">
        <circle cx="-10" cy="-14" r="6.5" fill="#fffbe8" />
        <circle cx="10" cy="-14" r="6.5" fill="#fffbe8" />
        <path d="M-16-4Q0 1 17-5C13 10-11 11-16-4Z" fill="#6e1420" />
        <path d="M-12 2-12-7l6 6M12 1l1-9-6 7" fill="#fff" stroke-width="1.2" />
      </g>
      <path d="M-8-13h0M12-13h0" stroke-width="6" />
      <path d="M-19-23-4-18M4-20q7-7 15-3" fill="none" stroke-width="3.4" />
      <path d="M-3-7q3 2 6 0" fill="none" stroke-width="1.8" />
      <g class="tamna-ghost-fire" stroke="none">
        <path
          d="M-42 4C-54 2-52-10-46-15q0 5 2 5C-45-18-41-23-37-25-39-16-32-13-33-4Q-34 4-42 4Z"
          fill="#8fe3ff"
        />
        <path d="M-42 2c-6-2-3-8 1-12 1 5 7 10-1 12Z" fill="#fff" />
      </g>
    </g>
  );
}

/** Where it stands on a tile: clear of the number below, and of a building above. */
export function DokkaebiOnTile() {
  return (
    <Placed y={-42} size={0.9}>
      <Dokkaebi />
    </Placed>
  );
}
