// The checks of arguments, and the limit on a name, are those of the heart.
export { checkItems, checkObject, checkString, MAX_CHARACTERS } from "@lineage/core/internal";
