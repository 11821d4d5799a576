// Bots play a match of the layout game that is named, and it is told as a spectator sees it.
using System;
using DominoEngine;

try
{
    using var game = new Game(args.Length > 0 ? args[0] : "fives-and-threes", seed: 1);
    using var bot = new Bot("skilled", seed: 1);
    int told = 0;
    while (game.ToMove is int seat)
    {
        using View view = game.View(seat);
        game.Play(bot.Choose(view));
        foreach (GameEvent happened in game.Events(Observer.Spectator, told)) Console.WriteLine(happened);
        told = game.EventCount;
    }
    using View end = game.View(Observer.Spectator);
    Console.WriteLine(end);
    Console.WriteLine($"Final scores: {string.Join(" to ", game.Scores)}");
    return 0;
}
catch (DominoException refusal)
{
    Console.Error.WriteLine(refusal.Message);
    return 1;
}
