import { Play } from "./Play";
import { SetUp } from "./SetUp";
import "./companion.css";

export default function Companion({ id }: { id: string | null }) {
  return id ? <Play id={id} /> : <SetUp />;
}
