/** The things of the island, each drawn round its own origin and about 48 units tall. */

import type { ComponentChildren } from "preact";

export const INK = "#2b2019";

interface PlacedProps {
  x?: number;
  y?: number;
  size?: number;
  flip?: boolean;
  children: ComponentChildren;
}

export function Placed({ x = 0, y = 0, size = 1, flip = false, children }: PlacedProps) {
  return <g transform={`translate(${x} ${y}) scale(${flip ? -size : size} ${size})`}>{children}</g>;
}

export function Shadow({ y, width }: { y: number; width: number }) {
  return <ellipse cy={y} rx={width} ry={width / 4.5} fill="#000" opacity=".2" />;
}

/** An onggi, the island's red clay jar. */
export function Jar() {
  return (
    <g stroke="#40190e" stroke-width="1.6">
      <path d="M-10-15C-24-11-22 8-11 21Q0 24 11 21C22 8 24-11 10-15Z" fill="#a8452a" />
      <path d="M9-14C18-6 14 12 3 22L11 20C21 8 23-10 9-14Z" fill="#7d2e1b" stroke="none" />
      <path d="M-14-8Q-17-2-14 6" fill="none" stroke="#f0a57f" stroke-width="2.6" />
      <path d="M-8 1q3-6 6-1t6 0 6-1M-7 7q3-5 6-1t6 0" fill="none" stroke="#e8b088" />
      <path d="M-14-15Q-14-22 0-22T14-15Q0-12-14-15Z" fill="#7d2e1b" />
      <path d="M-3-22v-2h6v2" fill="#7d2e1b" />
    </g>
  );
}

function Log() {
  return (
    <g stroke="#3d2410" stroke-width="1.6">
      <path d="M-5-8 12-17A9 9 0 0 1 21-2L5 8Z" fill="#8d5a2b" />
      <path d="M7-8 16-13M11-1 18-5" stroke="#623a17" />
      <circle r="9.3" fill="#f1cf96" />
      <path d="M0 0a2 2 0 0 1 2 2 4 4 0 1 1 2-5" fill="none" stroke="#b9874a" />
    </g>
  );
}

export function Logs() {
  return (
    <Placed size={0.92} x={-5} y={3}>
      <Placed x={-10} y={10}>
        <Log />
      </Placed>
      <Placed x={9} y={10}>
        <Log />
      </Placed>
      <Placed y={-6}>
        <Log />
      </Placed>
    </Placed>
  );
}

export function HorseHead() {
  return (
    <g stroke="#3a2212" stroke-width="1.6">
      <path d="M-5-18C10-24 21-12 20-2l3 4-3 2 3 8-4-1 2 10H6Z" fill="#fff3d6" />
      <path d="M7-14Q16-8 16 2M14 5q3 6 2 12" fill="none" stroke="#cfae78" />
      <path
        d="M-22 1-11-15l1-8 6 6C8-14 13 2 12 22H-9C-9 14-3 10-3 2Q-8 4-13 8C-18 11-25 6-22 1Z"
        fill="#b06a32"
      />
      <path d="M-3 2Q2 0 2-5" fill="none" />
      <path d="M-6-18Q-15-18-15-10q6-1 9-8Z" fill="#fff3d6" />
      <circle cx="-9" cy="-7" r="1" fill={INK} />
      <path d="M-19 2v1" />
    </g>
  );
}

export function Tangerine() {
  return (
    <g stroke="#7a3304" stroke-width="1.6">
      <ellipse cy="5" rx="20" ry="17" fill="#ff8c14" />
      <path d="M18 0C20 18-2 26-15 15-2 20 15 15 18 0Z" fill="#e2690a" stroke="none" />
      <path d="M-14 2Q-12-4-6-6" fill="none" stroke="#ffd79a" stroke-width="3" />
      <path d="M7 6h0M11 2h0M4 11h0" stroke="#c25705" stroke-width="1.8" />
      <path d="M0-10C2-22 13-24 21-19 17-9 7-7 0-10Z" fill="#3f9a45" stroke="#1c4a22" />
      <path d="M0-8-2-17M2-11 14-17" fill="none" stroke="#1c4a22" />
    </g>
  );
}

/** A dol hareubang, the stone grandfather who guards a gate. */
export function Hareubang() {
  return (
    <g stroke="#1c2026" stroke-width="1.4">
      <path d="M-11 2Q-16 5-15 14l1 9h28l1-9Q16 5 11 2Z" fill="#59616c" />
      <path d="M-11-13C-14-2-11 6 0 6S14-2 11-13Z" fill="#737c88" />
      <path d="M-10-15C-10-28 10-28 10-15Z" fill="#59616c" />
      <rect x="-13.5" y="-16" width="27" height="4.6" rx="2.3" fill="#666f7b" />
      <circle cx="-5.5" cy="-7" r="3" fill="#a4adb8" />
      <circle cx="5.5" cy="-7" r="3" fill="#a4adb8" />
      <path d="M-1.5-7-4 0Q0 2 4 0L1.5-7" fill="#8b94a0" />
      <path d="M-14 9H0a2.5 2.5 0 0 1 0 5H-14M14 15H0a2.5 2.5 0 0 0 0 5H14" fill="#7d8692" />
      <path d="M-4-20h0M3-21h0M8 9h0M-9 19h0" />
    </g>
  );
}

export function Stone({ fill = "#474e58" }: { fill?: string }) {
  return (
    <g stroke="#1c2026" stroke-width="1.3">
      <path d="M-10 2-8-5 1-8 9-4 10 4 4 7-6 7Z" fill={fill} />
      <path d="M-4-1h0M3 2h0M3-3h0" stroke-width="1.8" />
    </g>
  );
}

/** A dry wall of field stones, `length` stones long. */
export function Wall({ length }: { length: number }) {
  const places = Array.from({ length }, (_, n) => (n - (length - 1) / 2) * 18);
  return (
    <g>
      {places.map((x, n) => (
        <Placed key={x} x={x} flip={n % 2 === 0}>
          <Stone />
        </Placed>
      ))}
      {places.slice(1).map((x, n) => (
        <Placed key={x} x={x - 9} y={-11} size={0.9} flip={n % 2 === 1}>
          <Stone fill="#616975" />
        </Placed>
      ))}
    </g>
  );
}

export function Cedar({ fill = "#1f6b41" }: { fill?: string }) {
  return (
    <g stroke="#0f3520" stroke-width="1.4">
      <Shadow y={24} width={12} />
      <path d="M-2.5 14v10h5V14" fill="#6d4320" />
      <path d="M0-27 9-12H5L14 2H8L18 16Q0 20-18 16L-8 2h-6l9-14h-4Z" fill={fill} />
      <path d="M0-24-6-13h4L-10 1h6L-14 15l12 2Z" fill="#fff" opacity=".16" stroke="none" />
    </g>
  );
}

const FRUIT = [
  [-12, -3],
  [-4, -14],
  [8, -11],
  [0, -1],
  [13, 1],
];

export function TangerineTree() {
  return (
    <g stroke="#1c4a22" stroke-width="1.4">
      <Shadow y={21} width={15} />
      <path d="M-3 6-4 21h8L3 6" fill="#7a4a22" stroke="#3d2410" />
      <path
        d="M-13 9C-25 8-25-8-16-11-15-23 0-25 5-20 15-22 20-14 18-9 26-3 22 10 12 9Q0 14-13 9Z"
        fill="#35863f"
      />
      {FRUIT.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="4.2" fill="#ff9a1f" stroke="#8a3c05" stroke-width="1" />
      ))}
    </g>
  );
}

export function Pony({ coat, mane }: { coat: string; mane: string }) {
  return (
    <g stroke="#3a2212" stroke-width="1.4">
      <Shadow y={24} width={26} />
      <path d="M-6 2-2 12-3 23h4.5L3 11 2 2M12 0l3 12-2 11h4.5L21 11 20 0" fill={coat} />
      <path d="M22-13C35-16 34 0 37 12 28 11 26 0 24-6Z" fill={mane} />
      <path
        d="M-36-15-27-28l1-7 5 5C-13-29-9-20-3-14 5-12 12-15 19-14S28-4 25 3l3 8-1 13h-5V12L15 4Q4 8-6 5L-7 24h-5L-13 4C-18-1-18-9-20-16L-31-10C-35-9-38-12-36-15Z"
        fill={coat}
      />
      <path d="M-23-31C-10-35-4-22 2-14l-8 1-1-4-4 1-1-5-4 0-2-6Z" fill={mane} />
      <path d="M-27-22h0" stroke-width="2.4" />
    </g>
  );
}

export function Tuft({ stroke }: { stroke: string }) {
  return <path d="M-3 0-6-7M0 0V-10M3 0 6-7" fill="none" stroke={stroke} stroke-width="2" />;
}
