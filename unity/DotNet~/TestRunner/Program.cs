using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

namespace fMath.TestRunner
{
    /// <summary>
    /// Runs NUnit tests on Mono and on .NET, where NUnit 2.6 has no runner. An attribute that it does not act on
    /// fails the test, so that nothing is passed over in silence.
    /// </summary>
    internal static class Program
    {
        private const BindingFlags Members =
            BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        private static readonly Type[] Known =
        {
            typeof(TestAttribute), typeof(TestCaseAttribute), typeof(TestCaseSourceAttribute), typeof(SetUpAttribute),
            typeof(TearDownAttribute), typeof(TestFixtureAttribute), typeof(CategoryAttribute), typeof(DescriptionAttribute),
        };

        /// <summary>The arguments are a part of the names of the tests to run, which may be empty, and then assemblies.</summary>
        private static int Main(string[] args)
        {
            int passed = 0, failed = 0;
            foreach (Type fixture in args.Skip(1).SelectMany(path => Assembly.LoadFrom(path).GetTypes()).Where(type => !type.IsAbstract || type.IsSealed))
            {
                // As in NUnit, a fixture's tests share one instance.
                var instance = new Lazy<object>(() => fixture.IsAbstract ? null : Activator.CreateInstance(fixture));
                foreach (MethodInfo method in fixture.GetMethods(Members).Where(IsTest))
                {
                    string name = $"{fixture.Name}.{method.Name}";
                    foreach (object[] arguments in name.Contains(args[0]) ? CasesOf(method) : new List<object[]>())
                    {
                        try
                        {
                            Run(fixture, instance.Value, method, arguments);
                            passed++;
                        }
                        catch (Exception error)
                        {
                            failed++;
                            Exception cause = error is TargetInvocationException ? error.InnerException : error;
                            Console.WriteLine($"FAILED {name}({string.Join(", ", arguments)})\n{cause}\n");
                        }
                    }
                }
            }

            Console.WriteLine($"{passed} passed, {failed} failed");
            return failed == 0 && passed > 0 ? 0 : 1;
        }

        private static bool IsTest(MethodInfo method) =>
            method.GetCustomAttributes().Any(mark => mark is TestAttribute || mark is TestCaseAttribute || mark is TestCaseSourceAttribute);

        private static List<object[]> CasesOf(MethodInfo method)
        {
            var cases = method.GetCustomAttributes<TestCaseAttribute>().Select(mark => mark.Arguments).ToList();
            foreach (TestCaseSourceAttribute mark in method.GetCustomAttributes<TestCaseSourceAttribute>())
            {
                // NUnit 3 takes only a static source.
                var source = (IEnumerable)(mark.SourceType ?? method.DeclaringType).InvokeMember(
                    mark.SourceName,
                    (Members & ~BindingFlags.Instance) | BindingFlags.GetField | BindingFlags.GetProperty | BindingFlags.InvokeMethod,
                    null,
                    null,
                    null);
                cases.AddRange(source.Cast<object>().Select(each => (each as TestCaseData)?.Arguments ?? each as object[] ?? new[] { each }));
            }

            return cases.Count > 0 ? cases : new List<object[]> { new object[0] };
        }

        private static void Run(Type fixture, object instance, MethodInfo method, object[] arguments)
        {
            MethodInfo[] methods = fixture.GetMethods(Members);
            IEnumerable<Attribute> marks = fixture.GetCustomAttributes().Concat(methods.SelectMany(each => each.GetCustomAttributes()));
            foreach (Type mark in marks.Select(each => each.GetType()).Where(type => type.Namespace == "NUnit.Framework").Except(Known))
            {
                throw new NotSupportedException($"This runner does not act on {mark.Name}.");
            }

            if (!method.IsPublic || method.ReturnType != typeof(void))
            {
                throw new NotSupportedException("A test must be public and return nothing.");
            }

            void RunAll(Type mark) => Array.ForEach(methods.Where(each => each.IsDefined(mark)).ToArray(), each => each.Invoke(instance, null));
            try
            {
                RunAll(typeof(SetUpAttribute));
                method.Invoke(instance, arguments);
            }
            finally
            {
                RunAll(typeof(TearDownAttribute));
            }
        }
    }
}
