import { createContext } from 'svelte';

/** Opens the rulebook at a rule, such as "N25", from anywhere in the battle. */
export const [getShowRule, setShowRule] = createContext<(rule: string) => void>();
