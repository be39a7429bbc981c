namespace StardewValley.Menus;

/// <summary>The box of a villager's dialogue.</summary>
public partial class DialogueBox
{
    public Dialogue? characterDialogue;

    public DialogueBox(Dialogue dialogue)
    {
        characterDialogue = dialogue;
        ShowPage(dialogue);
    }

    private void ShowPage(Dialogue dialogue)
    {
        (dialogues, isQuestion) = (new() { dialogue.getCurrentDialogue() }, dialogue.isCurrentDialogueAQuestion());
        (responses, characterIndexInDialogue, safetyTimer) = (dialogue.getResponseOptions(), 0, 750);
    }

    private void TurnPage(Dialogue dialogue)
    {
        if (isQuestion)
        {
            if (selectedResponse == -1)
                return;
            dialogue.chooseResponse(responses[selectedResponse]);
            (transitioning, untilStill) = (true, TransitionTime);
        }
        dialogue.exitCurrentDialogue();
        if (dialogue.isDialogueFinished())
            (transitioning, transitioningBigger, untilStill) = (true, false, TransitionTime);
        else
            ShowPage(dialogue);
    }

    private void EndSpeech()
    {
        characterDialogue?.speaker.CurrentDialogue.TryPop(out _);
        Game1.currentSpeaker = null;
        Game1.CurrentEvent?.DialogueClosed();
    }
}
