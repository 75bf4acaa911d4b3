package dev.loopscope.service.store;

import com.zaxxer.hikari.HikariDataSource;
import java.util.regex.Pattern;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.stereotype.Component;

/** Settings that suit one database only. Each driver would refuse the other's. */
@Component
class ConnectionDefaults implements BeanPostProcessor {
    static final String H2_FILE = "jdbc:h2:file:";

    /** H2 takes a relative path only if it starts with a dot. */
    private static final Pattern BARE_RELATIVE_PATH = Pattern.compile("^" + H2_FILE + "(?![/\\\\~]|\\.[/\\\\]|\\w+:)");

    private static final int SOCKET_TIMEOUT_SECONDS = 30;

    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
        if (bean instanceof HikariDataSource pool) {
            pool.setJdbcUrl(BARE_RELATIVE_PATH.matcher(pool.getJdbcUrl()).replaceFirst("$0./"));
            if (pool.getJdbcUrl().startsWith("jdbc:postgresql:")) {
                // The driver would wait without end for a server that went silent, and never give its connection back.
                pool.getDataSourceProperties().putIfAbsent("socketTimeout", String.valueOf(SOCKET_TIMEOUT_SECONDS));
            }
        }
        return bean;
    }
}
