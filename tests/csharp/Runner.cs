using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

/// <summary>Runs each public method of <see cref="Tests"/>, so that no test package is needed.</summary>
static class Runner
{
    static int Main(string[] args)
    {
        if (args.Contains("bench")) return Benchmark.Run();
        if (args.Contains("names")) return PublicNames.Print();
        MethodInfo[] tests = typeof(Tests).GetMethods(BindingFlags.Public | BindingFlags.Static);
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException failure)
            {
                Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                ++failed;
            }
        }
        Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests pass.");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }

    public static void Equal<T>(T actual, T expected)
    {
        if (!EqualityComparer<T>.Default.Equals(actual, expected))
            throw new Exception($"expected {expected}, but got {actual}");
    }

    public static void True(bool holds) => Equal(holds, true);

    public static T Throws<T>(Action action, string part = "") where T : Exception
    {
        try
        {
            action();
        }
        catch (T failure) when (failure.Message.Contains(part))
        {
            return failure;
        }
        throw new Exception($"no {typeof(T).Name} was thrown");
    }
}
