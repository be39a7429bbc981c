namespace StardewValley;

/// <summary>A question with more answers than fit in one box.</summary>
public partial class GameLocation
{
    private const string PagedQuestion = "pagedResponse";

    private Action<string>? answerPage;

    public virtual void ShowPagedResponses(
        string prompt, List<KeyValuePair<string, string>> responses, Action<string> on_response,
        bool auto_select_single_choice = false, bool addCancel = true, int itemsPerPage = 5)
    {
        List<Response[]> pages = responses.Select(pair => new Response(pair.Key, pair.Value)).Chunk(itemsPerPage).ToList();
        // A last answer gets no page to itself.
        if (pages.Count > 1 && pages[^1].Length == 1)
        {
            pages[^2] = pages[^2].Concat(pages[^1]).ToArray();
            pages.RemoveAt(pages.Count - 1);
        }
        if (responses.Count == 1 && auto_select_single_choice)
            on_response(responses[0].Key);
        else if (responses.Count > 0)
            Show(0);

        void Show(int page)
        {
            List<Response> choices = pages[page].ToList();
            if (page < pages.Count - 1)
                choices.Add(new Response("nextPage", "Next page"));
            if (page > 0)
                choices.Add(new Response("previousPage", "Previous page"));
            if (addCancel)
                choices.Add(new Response("cancel", "Cancel"));
            answerPage = answer =>
            {
                if (answer is "nextPage" or "previousPage")
                    Show(answer == "nextPage" ? page + 1 : page - 1);
                else if (answer != "cancel")
                    on_response(answer);
            };
            createQuestionDialogue(prompt, choices.ToArray(), PagedQuestion);
        }
    }

    [Setup]
    internal static void SetUpPages() => Hooks.Answers[PagedQuestion] = (location, answer) => location.answerPage?.Invoke(answer);
}
