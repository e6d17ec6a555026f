using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Taut.Tests {

/// Runs each public static method of the classes named *Tests. Its argument is the folder of the pinned hashes.
static class Runner {
  public static string HashFolder;

  static int Main(string[] arguments) {
    HashFolder = arguments[0];
    var tests = typeof(Runner).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
      .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToList();
    var failures = 0;
    foreach (var test in tests) {
      try {
        test.Invoke(null, null);
      } catch (TargetInvocationException error) {
        Console.WriteLine($"{test.DeclaringType.Name}.{test.Name}: {error.InnerException}");
        ++failures;
      }
    }
    Console.WriteLine($"{tests.Count - failures} of {tests.Count} passed");
    return failures == 0 && tests.Count != 0 ? 0 : 1;
  }
}

static class Expect {
  public static void True(bool condition) => Equal(true, condition);

  public static void Equal<T>(T expected, T actual) {
    if (!Equals(expected, actual)) throw new Exception($"expected {expected}, got {actual}");
  }

  public static void Items<T>(IEnumerable<T> actual, params T[] expected) =>
    Equal(string.Join(" ", expected), string.Join(" ", actual));

  public static void Near(double expected, double actual) {
    if (!(Math.Abs(expected - actual) < 1e-6)) Equal(expected, actual);
  }

  public static void Throws<T>(string words, Action call) where T : Exception {
    try {
      call();
    } catch (T error) when (error.Message.Contains(words)) {
      return;
    }
    throw new Exception($"expected a {typeof(T).Name}");
  }

  public static void Collect() {
    GC.Collect();
    GC.WaitForPendingFinalizers();
    GC.Collect();
  }
}

}
