/** Who sees a region. The typings lack `OBSERVER`, which is new in 14. */
export const regionVisibility = () => CONST.REGION_VISIBILITY as unknown as Record<"ALWAYS" | "OBSERVER", number>;
