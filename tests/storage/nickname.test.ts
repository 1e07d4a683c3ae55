import { expect, test } from "vitest";
import { cleanNickname } from "#storage/nickname";

test("a nickname keeps sixteen characters of any script, whole", () => {
  expect(cleanNickname("  <b>Zoë</b>\n")).toBe("<b>Zoë</b>");
  expect(cleanNickname("月".repeat(20))).toBe("月".repeat(16));
  expect(cleanNickname("👩‍🚀".repeat(20))).toBe("👩‍🚀".repeat(16));
  expect(cleanNickname("   ")).toBe("Pilot");
});
