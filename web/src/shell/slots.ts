import type { ComponentType } from "preact";

/** Places where a host adds parts of its own. They are filled before the first page is drawn. */
export const slots: {
  /** Over every page. */
  Status?: ComponentType;
  /** On the home page, under the games. It reports when the lobby should be read again. */
  Home?: ComponentType<{ onChange: () => void }>;
  /** On the profile, in place of the account. It reports a change to the stored games. */
  Account?: ComponentType<{ onChange: () => void }>;
} = {};
