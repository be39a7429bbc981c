using Microsoft.Xna.Framework.Input;

namespace StardewValley
{
    public partial class Response
    {
        public string responseKey, responseText;

        public Response(string responseKey, string responseText) => (this.responseKey, this.responseText) = (responseKey, responseText);
    }
}

namespace StardewValley.Menus
{
    /// <summary>Ignores clicks while it opens, closes or has just turned a page. A click during typing only completes the text.</summary>
    public partial class DialogueBox : IClickableMenu
    {
        private const int TransitionTime = 200;
        private int untilStill = TransitionTime;

        public List<string> dialogues = new();
        public Response[] responses = Array.Empty<Response>();
        public bool isQuestion, transitioning = true, transitioningBigger = true;
        public int characterIndexInDialogue, selectedResponse = -1, safetyTimer = 750;

        public DialogueBox(string dialogue) => dialogues.AddRange(dialogue.Split('#'));
        public DialogueBox(List<string> dialogues) => this.dialogues = dialogues;
        public DialogueBox(string dialogue, Response[] responses, int width = 1200) => (dialogues, this.responses, isQuestion) = (new() { dialogue }, responses, true);

        /// <summary>Takes the answer in place of the location.</summary>
        internal Action<Response>? Answered { get; set; }

        public string getCurrentString() => dialogues.Count > 0 ? dialogues[0] : "";
        public override void performHoverAction(int x, int y) => selectedResponse = -1;
        public override void receiveRightClick(int x, int y, bool playSound = true) => receiveLeftClick(x, y, playSound);

        public override void receiveKeyPress(Keys key)
        {
            if (!isQuestion && Game1.options.doesInputListContain(Game1.options.actionButton, key))
                receiveLeftClick(0, 0);
        }

        public override void update(GameTime time)
        {
            safetyTimer = Math.Max(0, safetyTimer - Game1.Elapsed);
            if (!transitioning)
                characterIndexInDialogue = Math.Min(getCurrentString().Length, characterIndexInDialogue + Game1.ticks % 2);
            else if ((untilStill -= Game1.Elapsed) <= 0)
            {
                transitioning = false;
                if (!transitioningBigger)
                    closeDialogue();
            }
        }

        public override void receiveLeftClick(int x, int y, bool playSound = true)
        {
            if (transitioning)
                return;
            if (characterIndexInDialogue < getCurrentString().Length - 1)
                characterIndexInDialogue = getCurrentString().Length - 1;
            else if (safetyTimer > 0)
                return;
            else if (characterDialogue is not null)
                TurnPage(characterDialogue);
            else if (dialogues.Count > 1)
            {
                dialogues.RemoveAt(0);
                (characterIndexInDialogue, safetyTimer) = (0, 750);
            }
            else if (!isQuestion || (selectedResponse >= 0 && selectedResponse < responses.Length))
                Finish();
        }

        public void closeDialogue()
        {
            if (Game1.activeClickableMenu == this)
                Game1.exitActiveMenu();
            Game1.dialogueUp = Game1.activeClickableMenu is DialogueBox;
            Game1.player.CanMove = !Game1.dialogueUp && !Game1.player.UsingTool && !Game1.fadeToBlack && (!Game1.eventUp || Game1.isFestival());
            EndSpeech();
            var after = Game1.afterDialogues;
            Game1.afterDialogues = null;
            after?.Invoke();
        }

        private void Finish()
        {
            (transitioning, transitioningBigger, untilStill) = (true, false, TransitionTime);
            if (!isQuestion)
                return;
            Game1.dialogueUp = false;
            if (Answered is not null)
                Answered(responses[selectedResponse]);
            else
                Game1.currentLocation.answerDialogue(responses[selectedResponse]);
            if (Game1.activeClickableMenu is not DialogueBox)
                Game1.player.CanMove = !Game1.fadeToBlack && !Game1.eventUp;
        }
    }
}
