import type { RecordKind } from "./record-kinds";

export const LEVEL_KINDS: readonly RecordKind[] = [];
