import type { RecordKind } from "./record-kinds";

export const GHOST_KINDS: readonly RecordKind[] = [];
