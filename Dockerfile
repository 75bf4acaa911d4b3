FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
# Workers start sooner from plain jars than from nested ones.
RUN mvn --batch-mode --no-transfer-progress -Dmaven.test.skip=true package \
 && java -Djarmode=tools -jar target/loopscope.jar extract --destination /app

FROM eclipse-temurin:25-jre
RUN useradd --uid 10001 --no-create-home loopscope && install -d -o loopscope /data
COPY --from=build /app /app
USER 10001
WORKDIR /data
VOLUME /data
# Off loopback it will not start without LOOPSCOPE_API_KEYS or LOOPSCOPE_PUBLIC_USE.
ENV SERVER_ADDRESS=0.0.0.0 LOOPSCOPE_DATA_DIR=/data
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=60s CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q '\"UP\"' <&3"]
# The workers are sized to leave this much: a fifth of the memory, and 768 MB at most.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=20", "-XX:ErgoHeapSizeLimit=768m", \
  "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/loopscope.jar"]
