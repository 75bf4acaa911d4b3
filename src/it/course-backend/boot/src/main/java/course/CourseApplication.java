package course;

import dev.loopscope.Loopscope;
import dev.loopscope.scenario.Scenario;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

@SpringBootApplication
public class CourseApplication {
    public static void main(String[] args) {
        SpringApplication.run(CourseApplication.class, args).close();
    }

    @Bean
    CommandLineRunner lesson(Loopscope loopscope, MeterRegistry meters) {
        return args -> {
            Scenario scenario = Scenario.ofScript("function spin() { queueMicrotask(spin) } spin()");
            System.out.println(loopscope.run(scenario).outcome().status());
            System.out.println("runs: " + meters.get("loopscope.runs").counter().count());
        };
    }
}
