import { isWanted, type OwnSide, type Table } from "../../position";
import type { Intend, Intent } from "../intent";
import { Discard, PlayCard } from "./cards";
import { Placing } from "./Placing";
import { BankTrade, Composer, StandingOffer } from "./trades";

interface DialogsProps {
  table: Table;
  own: OwnSide;
  intent: Intent | null;
  intend: Intend;
}

/** The one dialog that the game or the player's intent calls for, if any. */
export function Dialogs({ table, own, intent, intend }: DialogsProps) {
  const { offer, phase } = table.position;
  const props = { table, own, close: () => intend(null) };
  if (phase === "discard" && isWanted(table)) return <Discard {...props} />;
  switch (intent?.to) {
    case "place": {
      const { spot, piece } = intent;
      return (
        <Placing {...props} spot={spot} close={() => intend(piece && { to: "build", piece })} />
      );
    }
    case "bank":
      return <BankTrade key={intent.give} {...props} first={intent.give} />;
    case "offer":
      return <Composer key={intent.give} {...props} first={intent.give} />;
    case "play":
      return <PlayCard key={intent.card} {...props} card={intent.card} />;
  }
  if (!offer || !(isWanted(table) || offer.proposer === own.seat)) return null;
  if (intent?.to === "counter") return <Composer {...props} countering={offer} />;
  return <StandingOffer table={table} offer={offer} onCounter={() => intend({ to: "counter" })} />;
}
