/** A player's pieces. Each seat has a mark as well as a colour, so neither is the only cue. */

import { SEAT_SHAPES } from "../../shell/kit";
import { INK, Placed, Shadow } from "./things";

interface PieceProps {
  seat: number;
}

function Mark({ seat }: PieceProps) {
  return (
    <path class="tamna-piece-mark" d={SEAT_SHAPES[seat]} transform="scale(.72)" stroke="none" />
  );
}

/** A road that lies along the x axis, turned by `angle` degrees while its mark stays upright. */
export function Road({ seat, angle = -30 }: PieceProps & { angle?: number }) {
  return (
    <g class={`tamna-seat-${seat}`}>
      <g transform={`rotate(${angle})`} stroke={INK} stroke-width="2.6">
        <path class="tamna-piece" d="M-44 0-36-8.5H36L44 0 36 8.5H-36Z" />
        <path d="M-33-3.5h20M13-3.5h20" stroke="#fff" stroke-opacity=".45" />
      </g>
      <Placed size={0.85}>
        <Mark seat={seat} />
      </Placed>
    </g>
  );
}

/** A Jeju cottage, its thatch roped down against the wind. */
export function Settlement({ seat }: PieceProps) {
  const roof = "M-27-1C-26-19-13-25 0-25S26-19 27-1Q0 3-27-1Z";
  return (
    <g class={`tamna-seat-${seat}`} stroke={INK} stroke-width="2.6">
      <Shadow y={21} width={26} />
      <path d={`${roof}M-20 0V21H20V0`} stroke="#fff" stroke-width="7" />
      <path class="tamna-piece-wall" d="M-20-2V21H20V-2Z" />
      <path class="tamna-piece" d={roof} />
      <path
        d="M-13-1Q-13-15-7-22M0-1V-22M13-1Q13-15 7-22M-21-10Q0-14 21-10"
        fill="none"
        stroke="#fff"
        stroke-opacity=".5"
        stroke-width="1.6"
      />
      <Placed y={11}>
        <Mark seat={seat} />
      </Placed>
    </g>
  );
}

/** A town gate under two sweeping roofs. */
export function City({ seat }: PieceProps) {
  const walls = "M-25-4-28 24H28L25-4Z";
  const lower = "M-37-11Q-24-10-18-20H18Q24-10 37-11 34 0 24 0H-24Q-34 0-37-11Z";
  const upper = "M-28-35Q-17-34-13-44 0-41 13-44 17-34 28-35 25-26 17-26H-17Q-25-26-28-35Z";
  return (
    <g class={`tamna-seat-${seat}`} stroke={INK} stroke-width="2.6">
      <Shadow y={24} width={34} />
      <path d={`${walls}${lower}${upper}M-14-28h28v10h-28Z`} stroke="#fff" stroke-width="7" />
      <path class="tamna-piece-wall" d={walls} />
      <path d="M-14-28h28v10h-28Z" fill="#fff3d6" />
      <path d="M-5-26v6M5-26v6" stroke-width="2" />
      <path class="tamna-piece" d={lower + upper} />
      <path
        d="M-16-13l-3 9M-6-16-7-4M6-16 7-4M16-13l3 9M-9-38l-2 8M0-38v8M9-38l2 8M-22 8h8M14 8h8M-23 16h9M14 16h9"
        stroke="#fff"
        stroke-opacity=".5"
        stroke-width="1.6"
      />
      <Placed y={12} size={1.2}>
        <Mark seat={seat} />
      </Placed>
    </g>
  );
}

export const PIECES = { road: Road, settlement: Settlement, city: City };
