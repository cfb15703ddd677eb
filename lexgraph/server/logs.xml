<?xml version="1.0" encoding="UTF-8"?>
<!-- Neo4j's logs, for Log4j. All goes to debug.log. A database's panic also goes to the console, which the keeper watches. -->
<Configuration status="OFF">
  <Appenders>
    <Console name="Keeper">
      <PatternLayout pattern="%d %p %m%n"/>
    </Console>
    <RollingRandomAccessFile name="DebugLog" fileName="${config:server.directories.logs}/debug.log"
                             filePattern="$${config:server.directories.logs}/debug.log.%i">
      <PatternLayout pattern="%d %p %c{1} %m%n"/>
      <SizeBasedTriggeringPolicy size="10 MB"/>
      <DefaultRolloverStrategy max="2"/>
    </RollingRandomAccessFile>
  </Appenders>
  <Loggers>
    <Logger name="org.neo4j.monitoring.DatabaseHealth" level="ERROR">
      <AppenderRef ref="Keeper"/>
    </Logger>
    <Root level="INFO">
      <AppenderRef ref="DebugLog"/>
    </Root>
  </Loggers>
</Configuration>
