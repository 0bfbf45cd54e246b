import { describeChat } from "./panel/chat";
import { describeFollowing } from "./panel/following";
import { describeKeeping } from "./panel/keeping";
import { describeMap } from "./panel/map";
import { describeOpenCode } from "./panel/opencode";
import { describePlaying } from "./panel/playing";
import { describeRecovery } from "./panel/recovery";
import { describeShowing } from "./panel/showing";
import { editor, start } from "./panel/support";
import { describeWizard } from "./panel/wizard";

// Starting an editor is slow, so the parts share one.
describe("the preview panel", function () {
  this.timeout(300_000);

  before(start);

  afterEach(async function () {
    const { state, title } = this.currentTest;
    if (state === "failed") await editor.screenshot(`panel-${title.replace(/\W+/g, "-")}`);
  });

  after(() => editor?.stop());

  describe("following the author", describeFollowing);
  describe("being answered", describePlaying);
  describe("as Copilot Chat's card", describeChat);
  describe("as OpenCode's dialog", describeOpenCode);
  describe("walking a wizard", describeWizard);
  describe("as a map", describeMap);
  describe("keeping answers", describeKeeping);
  describe("showing any file", describeShowing);
  describe("after a fault", describeRecovery);
});
