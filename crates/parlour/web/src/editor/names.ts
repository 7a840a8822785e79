const plain = (name: string): string => name.normalize().trim().toLowerCase();

/** Whether a reference to one would find the other. */
export const isSameName = (a: string, b: string): boolean => plain(a) === plain(b);
