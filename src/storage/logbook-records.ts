import type { RecordKind } from "./record-kinds";

export const LOGBOOK_KINDS: readonly RecordKind[] = [];
