namespace StardewValley;

/// <summary>What a villager says. In the sandbox's tables pages are split by #, and a question is "text|answer:points:reply|...". A fourth field is the answer's key.</summary>
public partial class Dialogue
{
    private readonly List<string[]> pages;

    public NPC speaker;
    public onAnswerQuestion? answerQuestionBehavior;

    public Dialogue(NPC speaker, string? translationKey, string dialogueText)
    {
        this.speaker = speaker;
        pages = dialogueText.Split('#').Select(page => page.Split('|')).ToList();
    }

    public delegate bool onAnswerQuestion(int whichResponse);

    public static string randomName() => "Pip";

    public bool isDialogueFinished() => pages.Count == 0;

    public bool isCurrentDialogueAQuestion() => pages.Count > 0 && pages[0].Length > 1;

    public virtual string getCurrentDialogue() => pages.Count > 0 ? pages[0][0] : "";

    public Response[] getResponseOptions() => pages[0].Skip(1).Select(option => option.Split(':'))
        .Select((fields, index) => new Response(fields.ElementAtOrDefault(3) ?? $"{index + 1}", fields[0])).ToArray();

    public virtual bool chooseResponse(Response response)
    {
        if (Game1.CurrentEvent is { isFestival: true } festival)
        {
            festival.answerDialogueQuestion(speaker, response.responseKey);
            return false;
        }
        if (answerQuestionBehavior is not null)
            return answerQuestionBehavior(int.Parse(response.responseKey) - 1);
        string[] option = pages[0][int.Parse(response.responseKey)].Split(':');
        Game1.player.changeFriendship(int.Parse(option[1]), speaker);
        pages.Insert(1, new[] { option[2] });
        return true;
    }

    public virtual string? exitCurrentDialogue()
    {
        pages.RemoveAt(0);
        return null;
    }
}
