import type { ComponentType } from "preact";

const FIELDS = ["#e9a23b", "#5d8f55", "#c9714a", "#a9c26b", "#6f7480", "#e9a23b", "#5d8f55"];
const FAMILIES = ["#f0805a", "#67b7e6", "#c9a56a", "#f3a6c8", "#b79af5"];
const STARS =
  "M40 30h.1M96 62h.1M140 22h.1M188 44h.1M342 26h.1M388 58h.1M432 20h.1M486 44h.1M66 84h.1M300 12h.1";

function Island() {
  return (
    <>
      <rect width="520" height="170" fill="#fbdfae" />
      <circle cx="388" cy="66" r="34" fill="#f59a3c" />
      <path d="M388 34q8-16 26-12-6 16-26 12" fill="#4f8450" />
      <path d="M52 44h64M84 56h56M440 78h50" stroke="#fff6e6" stroke-width="7" />
      <path d="M40 118Q180 100 228 42l18 6 20-2 14-6q50 62 200 78z" fill="#6f9a73" />
      <path d="M280 40q50 62 200 78H300q-4-40-34-72z" fill="#56825f" />
      <rect y="112" width="520" height="58" fill="#4f9fae" />
      <path
        d="M18 134q7-6 14 0t14 0M462 128q7-6 14 0t14 0M476 154q7-6 14 0t14 0M30 158q7-6 14 0"
        fill="none"
        stroke="#d6eeee"
        stroke-width="2.5"
      />
      {FIELDS.map((fill, index) => (
        <path
          key={index}
          transform={`translate(${125 + index * 45} ${index % 2 ? 145 : 121})`}
          d="M0-16l45 8V8L0 16-45 8V-8z"
          fill={fill}
          stroke="#fbe9c6"
          stroke-width="3"
        />
      ))}
      <path d="M204 128v-13l11-10 11 10v13z" fill="#bd3529" stroke="#fff6e6" stroke-width="2" />
      <path d="M292 128v-19l9-9 9 9v5h12v14z" fill="#1f62b0" stroke="#fff6e6" stroke-width="2" />
      <path d="M234 133l20-8" stroke="#bd3529" stroke-width="5" />
    </>
  );
}

function Valley() {
  return (
    <>
      <rect width="520" height="170" fill="#35305f" />
      <circle cx="260" cy="120" r="130" fill="#453c78" />
      <circle cx="260" cy="120" r="88" fill="#5d4b91" />
      <path d={STARS} stroke="#fff6e6" stroke-width="2.6" />
      <circle cx="260" cy="108" r="42" fill="#fbe9c6" />
      <path
        d="M260 100q-8-16-30-14 8 4 8 11 7-2 10 5 6-1 9 4-2 9-11 12 14 1 18-11 4-5 9-5 2-7 9-6 0-7 8-12-18 0-26 13l2-9 5-2-7-2z"
        fill="#35305f"
      />
      <path
        d="M0 70l50 24 44-30 66 58 36-8 64 40 62-42 34 8 70-62 42 34 52-26v104H0z"
        fill="#2b4a63"
      />
      <path d="M0 116q120-6 250 54H0zM520 110q-130 0-250 60h250z" fill="#1f5753" />
      <path d="M254 150q16 6-22 20h58q-2-14-24-20z" fill="#a5dbe0" />
      {FAMILIES.map((fill, index) => (
        <g key={fill} transform={`rotate(${(index - 2) * 32} 260 120) translate(260 32)`}>
          <path d="M0-13l9 13-9 13-9-13z" fill={fill} />
          <path d="M0-13v26L-9 0z" fill="#fff" opacity=".3" />
        </g>
      ))}
    </>
  );
}

const SCENES: Record<string, ComponentType> = { tamna: Island, vale: Valley };

function Picture({ game, class: name }: { game: string; class: string }) {
  const Scene = SCENES[game];
  return (
    <svg
      class={name}
      viewBox="0 0 520 170"
      preserveAspectRatio="xMidYMid slice"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {Scene && <Scene />}
    </svg>
  );
}

export function GameArt({ game }: { game: string }) {
  return <Picture game={game} class="game-art" />;
}

export function GameEmblem({ game }: { game: string }) {
  return <Picture game={game} class="game-emblem" />;
}
