package dev.loopscope;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "dev.loopscope";

    /** From top to bottom. A package may use only those in the rows below its own. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("service"),
            List.of("cli"),
            List.of("intake"),
            List.of(""),
            List.of("sandbox"),
            List.of("export"),
            List.of("worker"),
            List.of("explore"),
            List.of("simulation"),
            List.of("analysis"),
            List.of("browser", "node"),
            List.of("web"),
            List.of("timing"),
            List.of("loop"),
            List.of("js"),
            List.of("protocol"),
            List.of("result"),
            List.of("scenario"));

    static final JavaClasses MAIN =
            new ClassFileImporter().withImportOption(isMainSource()).importPackages(ROOT);

    @Test
    void everyPackageHasALayer() {
        assertThat(MAIN).isNotEmpty().allSatisfy(type -> assertThat(row(part(type)))
                .as(type.getName())
                .isNotNegative());
    }

    @Test
    void dependenciesPointDown() {
        assertThat(dependencies((from, to) -> !from.equals(to) && row(to) <= row(from)))
                .isEmpty();
    }

    @Test
    void onlyThePageCoreIsACycle() {
        slices().assignedFrom(new PackagesWithOnePageCore())
                .should()
                .beFreeOfCycles()
                .check(MAIN);
    }

    /** An assembly package names every API of its runtime, so an API that used one would depend on all the others. */
    @Test
    void onlyARunUsesAnAssemblyPackage() {
        for (String assembly : List.of(".browser.globals", ".node.globals")) {
            classes()
                    .that()
                    .resideInAPackage(ROOT + assembly)
                    .should()
                    .onlyHaveDependentClassesThat()
                    .resideInAnyPackage(ROOT + assembly, ROOT + ".simulation..", ROOT + ".analysis..")
                    .check(MAIN);
        }
        classes()
                .that()
                .resideInAPackage(ROOT + ".web.globals")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage(ROOT + ".*.globals", ROOT + ".simulation..", ROOT + ".analysis..")
                .check(MAIN);
    }

    @Test
    void theServicesJvmNeverTouchesTheEngine() {
        int worker = row("worker");
        assertThat(dependencies((from, to) -> row(from) < worker && row(to) >= worker && row(to) <= row("js")))
                .isEmpty();
    }

    @Test
    void onlyTheServiceUsesOptionalDependencies() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".service..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.springframework..", "jakarta..", "io.micrometer..", "io.swagger..", "org.slf4j..")
                .check(MAIN);
    }

    @Test
    void onlyJsUsesGraal() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".js..")
                .should()
                // The copy of ICU that GraalJS brings is Unicode data, and no part of the engine.
                .dependOnClassesThat(resideInAnyPackage("com.oracle..", "org.graalvm..")
                        .and(resideOutsideOfPackage("org.graalvm.shadowed..")))
                .check(MAIN);
    }

    /** So an upgrade that moves a private part fails at start-up and by name, and not in the middle of a run. */
    @Test
    void onlyInternalsReachesPrivateParts() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + ".js.internals")
                .should()
                .accessTargetWhere(
                        target(nameMatching("setAccessible|trySetAccessible|privateLookupIn|getDeclared\\w+")))
                .orShould()
                .callMethod(Class.class, "forName", String.class)
                .orShould()
                .callMethod(ROOT + ".js.internals.Internals", "field", Class.class.getName(), String.class.getName())
                .check(MAIN);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(MAIN.stream()
                        .map(JavaClass::getPackage)
                        .distinct()
                        .filter(it -> !it.isAnnotatedWith(NullMarked.class))
                        .map(it -> it.getName()))
                .isEmpty();
    }

    private static List<String> dependencies(BiPredicate<String, String> isForbidden) {
        return MAIN.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT))
                .filter(use -> isForbidden.test(part(use.getOriginClass()), part(use.getTargetClass())))
                .map(Dependency::getDescription)
                .toList();
    }

    private static String part(JavaClass type) {
        return type.getPackageName().substring(ROOT.length()).replaceFirst("^\\.([^.]+).*", "$1");
    }

    private static int row(String part) {
        return IntStream.range(0, LAYERS.size())
                .filter(row -> LAYERS.get(row).contains(part))
                .findFirst()
                .orElse(-1);
    }

    /** The DOM, style, layout, input, loading and navigation need each other, so they count as one package. */
    private static final class PackagesWithOnePageCore implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return SliceIdentifier.of(type.getPackageName().replaceFirst("(\\.browser\\.page)\\..*", "$1"));
        }

        @Override
        public String getDescription() {
            return "packages, with browser.page as one";
        }
    }

    /** Goes by the source tree, since an IDE may compile tests and main into one folder. */
    private static ImportOption isMainSource() {
        return location -> {
            String file = location.asURI().toString().replaceFirst(".*/(dev/loopscope/[^$.]+).*", "$1.java");
            return Files.exists(Path.of("src/main/java", file));
        };
    }
}
