package dev.loopscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopscope.protocol.Json;
import dev.loopscope.rig.TestService;
import dev.loopscope.rig.Zips;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private record Exit(int code, String out, String err) {}

    @TempDir
    private Path folder;

    @BeforeEach
    void build() throws IOException {
        write("dist/index.html", "<button id=go>Go</button><input><script type=module src=/assets/app.js></script>");
        write("dist/assets/app.js", """
                go.onclick = () => loopscope.work(location.search === '?fix=1' ? 30 : 300);
                oninput = event => console.log('typed', event.target.value)""");
    }

    @Test
    void exitsByTheBudget() {
        Exit slow = run("run @dist --click #go --max-inp 200");

        assertThat(slow.code).isEqualTo(1);
        assertThat(slow.out).contains("Interactions", "long-task", "Verdict: fail", "FAIL  inpMs");
        assertThat(slow.err).contains("Running");
        assertThat(run("run @dist --click #go").code).isZero();
        assertThat(run("run @dist --click=text=Go --max-inp=200 --query fix=1").code)
                .isZero();
        assertThat(run("run @dist --click #go --max-inp 100 --query ?fix=1 --device mid-phone").code)
                .isEqualTo(1);
        assertThat(run("run @dist --click #gone --max-inp 200").code).isEqualTo(1);
    }

    @Test
    void optionsAndThePackageDecideWhatRunsAndHow() throws IOException {
        write("api/index.html", "<p>");
        write("api/package.json", "{\"type\": \"module\"}");
        write("api/server.js", "console.log('this is', typeof this, process.argv.length)");
        write("api/click.js", "console.log('found', document.querySelector('b').id)");
        write("page.json", "{\"html\": \"<b id=bold>\"}");

        assertThat(run("run @api --node").out).contains("this is undefined");
        assertThat(run("run @api/server.js").out).contains("this is undefined");
        assertThat(run("run @api/click.js --scenario @page.json").out).contains("found bold");
    }

    @Test
    void diagnoses() {
        assertThat(run("diagnose @dist --click #go").out).contains("assets/app.js:1");
    }

    @Test
    void aFormatForProgramsIsAloneOnStandardOutput() {
        Exit exit = run("run @dist --type input ab --format json --set budget.finishMs=5000 --quiet");

        assertThat(Json.MAPPER.readTree(exit.out).at("/console/1/text").asString())
                .isEqualTo("typed ab");
        assertThat(exit.err).contains("Verdict: pass").doesNotContain("Running");
    }

    @Test
    void aFileBringsOnlyTheFilesThatItLeadsTo() throws IOException {
        write("job.js", "console.log(require('./lib/a'), require('fs').readdirSync('.').join())");
        write("lib/a.js", "module.exports = require('fs').readFileSync('data.txt', 'utf8')");
        write("data.txt", "read");
        write("index.html", "");

        assertThat(run("run @job.js").out).contains("(node", "read data.txt,job.js,lib");
        assertThat(run("run @dist/index.html --click #go --max-inp 200").out).contains("FAIL  inpMs", "ok    faithful");
    }

    @Test
    void takesAZipAScenarioAndARecording() throws IOException {
        Files.write(folder.resolve("a.zip"), Zips.of("a/main.js", "fetch('/a').then(a => a.text()).then(console.log)"));
        write("a.har", """
                {"log": {"entries": [{"request": {"url": "/a"}, "response": {"content": {"text": "recorded"}}}]}}""");
        write("a.json", "{\"script\": \"loopscope.work(99)\", \"budget\": {\"longestTaskMs\": 50}}");

        assertThat(run("run @a.zip --har @a.har").out).contains("recorded");
        assertThat(run("run @a.json").code).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dist                           | is not a command
            --server.port 9000             | --server.port=VALUE
            run                            | Name a file or a folder
            run @nothing                   | There is no file or folder
            run @dist --clik a             | --click
            run @dist --click --max-inp 1  | in quotes
            run @dist --max-inp fast       | needs a number
            run @dist --device phone       | mid-phone
            run @dist --format pdf         | is not a format
            run @dist --max-size 0.0001    | (--max-size)
            run @dist/assets --har @dist/index.html | as a HAR file is
            """)
    void saysWhyItCouldNotRun(String words, String message) {
        Exit exit = run(words);

        assertThat(exit.code).isEqualTo(2);
        assertThat(exit.err).contains(message);
        assertThat(exit.out).isEmpty();
    }

    @Test
    void helpAndTheDocsShowEveryOption() throws IOException {
        String docs = Files.readString(Path.of("docs/command-line.md"));
        String help = run("--help").out;

        assertThat(Option.values()).allSatisfy(option -> assertThat(List.of(docs, help))
                .allMatch(text -> text.contains(option.synopsis())));
        assertThat(CommandLine.takes(new String[] {"--server.port=1"})).isFalse();
    }

    /** An @ stands for the test's folder. */
    private Exit run(String line) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = new CommandLine(
                        new PrintStream(out, true, UTF_8),
                        new PrintStream(err, true, UTF_8),
                        unused -> TestService.workers())
                .execute(Stream.of(line.split(" +", -1))
                        .map(word -> word.replace("@", folder + "/"))
                        .toList());
        return new Exit(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
