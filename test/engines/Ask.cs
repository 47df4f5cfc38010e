// Answers lines of JSON about the pack in a folder, as check_guess.py does.
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Trigraphs;

static class Ask
{
    static void Main(string[] args)
    {
        // A player's culture must not matter, and Turkish has its own capitals and decimal comma.
        CultureInfo.CurrentCulture = new CultureInfo("tr-TR");
        var pack = new Pack(file => File.ReadAllText(Path.Combine(args[0], file)));
        using (var input = new StreamReader(Console.OpenStandardInput()))
        using (var output = new StreamWriter(Console.OpenStandardOutput()))
        {
            for (var line = input.ReadLine(); line != null; line = input.ReadLine())
            {
                var question = new JsonReader(line, "The question").Read();
                output.WriteLine(question is List<object> guess
                    ? Verdict(pack, guess)
                    : Round(pack, (Dictionary<string, object>)question));
            }
        }
    }

    static string Verdict(Pack pack, List<object> question)
    {
        var verdict = pack.Check((string)question[0], (string)question[1], (bool)question[2]);
        var outcome = verdict.Ok ? "true" : "false, \"reason\": " + Quote(verdict.Reason);
        return "{\"word\": " + Quote(verdict.Word) + ", \"ok\": " + outcome + "}";
    }

    static string Round(Pack pack, Dictionary<string, object> question)
    {
        var level = question.TryGetValue("level", out var given) ? Convert.ToInt32(given) : (int?)null;
        var round = pack.Draw((string)question["seed"], Convert.ToInt32(question["count"]), level);
        return "[" + string.Join(", ", round.Select(prompt => "{\"trigraph\": " + Quote(prompt.Trigraph) + "}")) + "]";
    }

    static string Quote(string text) => "\"" + string.Concat(text.Select(unit => $"\\u{(int)unit:x4}")) + "\"";
}
