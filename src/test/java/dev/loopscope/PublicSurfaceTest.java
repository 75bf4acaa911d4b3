package dev.loopscope;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What users of the library may rely on. Every other class is public only because Java's packages need it to be. */
class PublicSurfaceTest {
    private static final List<String> SURFACE = List.of(
            "*",
            "scenario.*",
            "result.*",
            "export.ChromeTrace",
            "export.DiagnosisReport",
            "export.GradingReport",
            "export.SvgTimeline",
            "export.TextReport",
            "sandbox.Client",
            "sandbox.Lane",
            "sandbox.SandboxBusyException",
            "sandbox.SandboxSettings",
            "sandbox.SandboxStats",
            "sandbox.WorkerRuntime");

    /** These read JSON for the service and the workers. {@code Scenario} uses them too, so they are in its package. */
    private static final List<String> EXCEPT = List.of(
            "scenario.Fields", "scenario.Har", "scenario.JsonText", "scenario.ScenarioReader", "scenario.Spelling");

    /** Programs import these, so they cannot move. */
    private static final List<String> DOCUMENTED = List.of(
            "Loopscope",
            "PendingRun",
            "FinishedRun",
            "export.ChromeTrace",
            "export.SvgTimeline",
            "export.TextReport",
            "result.Comparison",
            "result.Exploration",
            "result.Grading",
            "result.Result",
            "sandbox.Client",
            "sandbox.SandboxBusyException",
            "sandbox.SandboxSettings",
            "sandbox.WorkerRuntime",
            "scenario.Budget",
            "scenario.FindingRule",
            "scenario.Input",
            "scenario.InvalidScenarioException",
            "scenario.Scenario");

    private static final String ROOT = "dev.loopscope.";

    private final List<JavaClass> surface = ArchitectureTest.MAIN.stream()
            .filter(PublicSurfaceTest::isOnSurface)
            .toList();

    @Test
    void theDocumentedNamesAreWhereProgramsImportThem() {
        assertThat(surface).map(PublicSurfaceTest::nameOf).containsAll(DOCUMENTED);
    }

    @Test
    void signaturesNameOnlyTheSurfaceAndTheJdk() {
        assertThat(surface.stream().flatMap(PublicSurfaceTest::leaksOf)).isEmpty();
    }

    @Test
    void aLeakIsFoundEvenInATypeArgument() {
        assertThat(leaksOf(ArchitectureTest.MAIN.get(ROOT + "scenario.ScenarioReader")))
                .anyMatch(leak -> leak.endsWith("names tools.jackson.databind.JsonNode"));
        assertThat(leaksOf(ArchitectureTest.MAIN.get(ROOT + "scenario.Fields")))
                .anyMatch(leak -> leak.contains(".list(") && leak.endsWith("names " + ROOT + "scenario.Fields"));
    }

    @Test
    void theJavadocShowsTheSurface() throws IOException {
        String pom = Files.readString(Path.of("pom.xml"));
        assertThat(listed(pom, "include")).containsExactlyInAnyOrderElementsOf(SURFACE);
        assertThat(listed(pom, "exclude")).containsExactlyInAnyOrderElementsOf(EXCEPT);
    }

    private static Stream<String> leaksOf(JavaClass type) {
        Stream<JavaClass> inherited = Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
                .flatMap(parent -> parent.getAllInvolvedRawTypes().stream());
        return Stream.concat(
                leaks(type.getName(), inherited),
                type.getMembers().stream()
                        .filter(PublicSurfaceTest::isVisible)
                        .flatMap(member -> leaks(member.getFullName(), typesIn(member))));
    }

    private static Stream<JavaClass> typesIn(JavaMember member) {
        Stream<JavaClass> thrown =
                member instanceof JavaCodeUnit code ? code.getExceptionTypes().stream() : Stream.empty();
        return Stream.concat(member.getAllInvolvedRawTypes().stream(), thrown);
    }

    private static Stream<String> leaks(String place, Stream<JavaClass> named) {
        return named.map(JavaClass::getBaseComponentType)
                .filter(type -> !type.isPrimitive() && !type.getName().startsWith("java.") && !isOnSurface(type))
                .map(type -> place + " names " + type.getName());
    }

    private static boolean isVisible(JavaMember member) {
        return member.getModifiers().contains(JavaModifier.PUBLIC)
                || member.getModifiers().contains(JavaModifier.PROTECTED);
    }

    private static boolean isOnSurface(JavaClass type) {
        if (!type.getName().startsWith(ROOT) || !type.getModifiers().contains(JavaModifier.PUBLIC)) {
            return false;
        }
        String name = nameOf(type);
        return type.getEnclosingClass()
                .map(PublicSurfaceTest::isOnSurface)
                .orElseGet(() -> !EXCEPT.contains(name)
                        && (SURFACE.contains(name) || SURFACE.contains(name.replaceFirst("\\w+$", "*"))));
    }

    private static String nameOf(JavaClass type) {
        return type.getName().substring(ROOT.length());
    }

    private static Stream<String> listed(String pom, String element) {
        return Pattern.compile("<" + element + ">dev/loopscope/(.*)\\.java<")
                .matcher(pom)
                .results()
                .map(match -> match.group(1).replace('/', '.'))
                .filter(name -> !name.endsWith("package-info"));
    }
}
