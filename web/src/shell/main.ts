import { showClient } from "./client";

showClient();
