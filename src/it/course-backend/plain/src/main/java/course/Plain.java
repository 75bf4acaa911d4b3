package course;

import dev.loopscope.Loopscope;
import dev.loopscope.result.Result;
import dev.loopscope.scenario.Scenario;

public final class Plain {
    public static void main(String[] args) {
        try (Loopscope loopscope = Loopscope.start()) {
            Result result = loopscope.run(Scenario.ofScript("setTimeout(() => console.log(2)); console.log(1)"));
            result.console().forEach(entry -> System.out.println(entry.text()));
        }
        boolean hasSpring = ClassLoader.getSystemResource("org/springframework/core/SpringVersion.class") != null;
        System.out.println("Spring on the class path: " + hasSpring);
    }
}
