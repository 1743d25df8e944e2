## Verify
cli-command-verify = Run a program or a workload on an installed JDK, and hold the model against its log
cli-command-verify-examples =
    Examples:
      tenure verify Demo.java -XX:+UseSerialGC -Xmx20m
      tenure verify tuned.ron --until 2min --java /opt/jdk-21 --yes --check
      tenure verify service.ron --export Workload.java
cli-option-java = The JDK’s folder or its java (default: JAVA_HOME, or else the first java on PATH)
cli-option-yes = Run the code without asking
cli-option-time_limit = Kill the JVM after this long (default: 60s; for a workload, twice what is played and 30s)
cli-option-keep_log = Also keep the real GC log, in a new file
cli-option-export = Only write the workload as a Java program, in a new file, and run nothing
verify-prompt = Run it? [y]es, [N]o, or [v]iew the code:
verify-declined = Nothing was run.
verify-cannot-ask = Nothing was run, since there is no terminal to ask on.
verify-cannot-ask-fix = If you trust the code, add --yes.
verify-exists = { $path } exists already. Name a new file.
verify-export-needs-workload = Only a workload can be exported, and this is a program already.

## Before the run

verify-warning-program = This compiles the program and runs it on JDK { $jdk }, outside Tenure’s sandbox and with all your rights: it can reach your files and the network. Run only code that you trust. It starts in a temporary folder, and is killed after { $limit }.
verify-warning-workload = This compiles the workload as a Java program and runs it on JDK { $jdk }, outside Tenure’s sandbox. It only allocates, but takes as much real memory as the flags allow. It starts in a temporary folder, and is killed after { $limit }.
verify-dropped = Only heap and GC flags are passed on. Dropped: { $flags }
verify-other-jdk = The session models JDK { $session }, but this is JDK { $real }, whose collectors may behave differently.
verify-fewer-cpus = The session’s machine has { $session } CPUs and this one has { $real }, so real pauses may be longer.
verify-only-the-start = Only the first { $played } of { $whole } is played, in real time, and compared with the same stretch of the model.
verify-no-requests = Requests are not played. Their latency is worked out from the real pauses.
verify-no-interventions = Collections that you asked for with Perform GC are left out of both runs.
verify-unicode-escapes = The code has Unicode escapes (\u…). javac reads them even in comments, where they can hide statements.

## Errors

verify-cancelled = The real run was stopped.
verify-error-no-jdk = No JDK was found: JAVA_HOME is not set, and there is no java on PATH.
verify-error-no-jdk-fix = Install JDK 8 or later, or name the folder of one.
verify-error-not-a-jdk = { $detail } is neither a JDK’s folder nor its java.
verify-error-not-a-jdk-fix = Name the folder that has bin/java, or correct JAVA_HOME.
verify-error-no-compiler = { $detail } is only a runtime: it has no javac.
verify-error-no-compiler-fix = Name the folder of a whole JDK.
verify-error-not-hotspot = No real JVM has Tenure’s textbook collectors or its switch for the barrier.
verify-error-not-hotspot-fix = Choose one of HotSpot’s collectors, without those options.
verify-error-system = The JDK could not be run: { $detail }
verify-error-system-fix = Check that its programs may be executed, and that the temporary folder can be written to.
verify-error-unsuited = This java does not answer as HotSpot 8 or later does: { $detail }
verify-error-unsuited-fix = Name another JDK.
verify-error-compile = javac did not compile the program: { $detail }
verify-error-compile-fix = javac is stricter than Tenure about access and checked exceptions, and an old one lacks newer syntax.
verify-error-start = The JVM did not start, or left no GC log: { $detail }
verify-error-start-fix = Use a JDK of the session’s version, and a heap that this computer has room for.

## After the run

verify-ending-completed = The real run came to its end after { $time }.
verify-ending-out-of-memory = The real run ran out of memory after { $time }:
verify-ending-failed = The real run failed after { $time }:
verify-ending-limit = The real run was killed at its limit, after { $time } of application time.
verify-model-ending = In the model: { $outcome }
verify-model = Model
verify-real = Real JDK { $jdk }
verify-the-model-is = The model is
verify-right = right
verify-too-high = { $by } too high
verify-too-low = { $by } too low

## The window

verify-open = Verify on a real JVM…
verify-open-help = Runs this source with these flags on an installed JDK, and lays its log over the model’s. Asks first.
verify-question = Run this on a real JVM?
verify-jdk = JDK’s folder
verify-jdk-hint = JAVA_HOME, or else the java on PATH
verify-length = Play the first
verify-looking = Looking for a JDK…
verify-run = Run it
verify-save = Save as a Java program…
verify-stop = Stop the real JVM
verify-running = running for { $time }
verify-result = The model against a real JVM
verify-pinned = The real run is now a column in Compare, and is saved with the session.
verify-save-title = Save the workload as a Java program
verify-save-path = Path of the .java file to write
