import { manifestOf } from "../games";

function Picture({ game, class: name }: { game: string; class: string }) {
  const Cover = manifestOf(game)?.Cover;
  return (
    <svg
      class={name}
      viewBox="0 0 520 170"
      preserveAspectRatio="xMidYMid slice"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {Cover && <Cover />}
    </svg>
  );
}

export function GameArt({ game }: { game: string }) {
  return <Picture game={game} class="game-art" />;
}

export function GameEmblem({ game }: { game: string }) {
  return <Picture game={game} class="game-emblem" />;
}
