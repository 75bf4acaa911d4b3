package course;

import dev.loopscope.Loopscope;
import dev.loopscope.result.Result;
import dev.loopscope.sandbox.Client;
import dev.loopscope.scenario.Budget;
import dev.loopscope.scenario.Scenario;

public final class Plain {
    public static void main(String[] args) {
        try (Loopscope loopscope = Loopscope.start()) {
            Result result = loopscope.run(Scenario.ofScript("setTimeout(() => console.log(2)); console.log(1)"));
            result.console().forEach(entry -> System.out.println(entry.text()));

            Scenario slow = Scenario.fromJson("{\"script\": \"const t = Date.now(); while (Date.now() < t + 80);\"}");
            byte[] json = loopscope.submit(slow, Client.person("ada")).await().json();
            System.out.println("JSON starts with " + (char) json[0]);
            System.out.println(loopscope
                    .grade(slow, Budget.builder().longestTaskMs(50).build())
                    .verdict());
        }
        boolean hasSpring = ClassLoader.getSystemResource("org/springframework/core/SpringVersion.class") != null;
        System.out.println("Spring on the class path: " + hasSpring);
    }
}
