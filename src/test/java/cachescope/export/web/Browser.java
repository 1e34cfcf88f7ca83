package cachescope.export.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import cachescope.Programs;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.json.Json;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/**
 * Headless Chromium, for the tests of one class. It asks for reduced motion, so no test waits for
 * an animation. CACHESCOPE_BROWSER names another program than chromium, such as google-chrome.
 */
final class Browser implements AutoCloseable {
  private static final Path AXE = Path.of("config/web/node_modules/axe-core/axe.min.js");

  /** It warns that it has no DevTools client for this version, which these tests do not use. */
  private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

  private final ChromeDriver driver;
  private final List<String> opened = new ArrayList<>();

  /** Skips the tests where there is no browser. */
  Browser() {
    String program = System.getenv().getOrDefault("CACHESCOPE_BROWSER", "chromium");
    Programs.require(program, "chromium");
    Programs.require("chromedriver", "chromium-driver");
    SELENIUM.setLevel(Level.SEVERE);
    ChromeOptions options = new ChromeOptions().setBinary(onPath(program));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--disable-lcd-text");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "WARNING", LogType.PERFORMANCE, "ALL"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
            options);
    driver.get("about:blank");
    driver.manage().logs().get(LogType.PERFORMANCE);
    reset();
  }

  /** A laptop's screen, in light colours and with no motion. */
  void reset() {
    resize(1366, 768);
    prefer("light", "reduce");
  }

  void resize(int width, int height) {
    driver.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 500));
    driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", width < 500));
  }

  void prefer(String colours, String motion) {
    driver.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of(
            "features",
            List.of(
                Map.of("name", "prefers-color-scheme", "value", colours),
                Map.of("name", "prefers-reduced-motion", "value", motion))));
  }

  /** Loads a page afresh, and waits for its player. */
  void open(Path page, String hash) {
    visit(URI.create("file://" + page.toUri().getRawPath() + hash));
    await();
  }

  void visit(URI address) {
    driver.get("about:blank");
    expect(address.toString());
    driver.get(address.toString());
  }

  /** Lets {@link #assertQuiet} pass over the loading of this page. */
  void expect(String address) {
    opened.add(address.replaceFirst("#.*", ""));
  }

  void await() {
    later(
        "const poll = () => document.querySelector('header') ? done() : setTimeout(poll, 5);"
            + " poll()");
  }

  /** Goes into the page's first frame, until the next page is opened. */
  void enterFrame() {
    driver.switchTo().frame(0);
    await();
  }

  /** Follows a link to another page of the site. */
  void follow(String selector) {
    expect(find(selector).getDomProperty("href"));
    click(selector);
    await();
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  boolean sees(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().anyMatch(WebElement::isDisplayed);
  }

  void click(String selector) {
    find(selector).click();
  }

  /** Presses the button with these words. */
  void press(String words) {
    driver.findElement(By.xpath("//button[normalize-space()='" + words + "']")).click();
  }

  /** Clicks where the stage has these words, the first time that it does. */
  void point(String words) {
    By label = By.xpath("//*[@id='marks']/*[local-name()='text'][text()='" + words + "']");
    new Actions(driver).click(driver.findElement(label)).perform();
  }

  void type(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** With one space for any gap, and whether or not it is scrolled into sight. */
  String text(String selector) {
    String text = (String) run("return document.querySelector(arguments[0]).innerText", selector);
    return text.replaceAll("\\s+", " ").strip();
  }

  Object run(String script, Object... arguments) {
    return driver.executeScript(script, arguments);
  }

  /** Runs a script that calls {@code done} with its result. */
  Object later(String script) {
    return driver.executeAsyncScript("const done = arguments[0]; " + script);
  }

  void downloadTo(Path folder) {
    driver.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  BufferedImage screenshot() {
    try {
      return ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What axe finds serious or critical in the page as it stands. */
  List<?> violations() throws IOException {
    assumeTrue(
        Files.exists(AXE) || "true".equals(System.getenv("CI")),
        "axe-core is absent: run \"npm ci\" in config/web");
    if (!(Boolean) run("return 'axe' in window")) {
      run(Files.readString(AXE));
    }
    return (List<?>)
        later(
            """
            axe.run({preload: false, resultTypes: ['violations']}).then(found => done(
              found.violations.filter(it => ['serious', 'critical'].includes(it.impact))
                .map(it => it.id + ': ' + it.nodes.map(node => node.html).join(' '))));
            """);
  }

  /** Since the last call there has been no error, no warning, and no request but for the pages. */
  void assertQuiet() {
    List<LogEntry> console = driver.manage().logs().get(LogType.BROWSER).getAll();
    List<String> requests = new ArrayList<>();
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      if (entry.getMessage().contains("\"Network.requestWillBeSent\"")) {
        Object part = new Json().toType(entry.getMessage(), Json.MAP_TYPE);
        for (String name : List.of("message", "params", "request", "url")) {
          part = ((Map<?, ?>) part).get(name);
        }
        requests.add((String) part);
      }
    }
    requests.removeIf(address -> address.startsWith("data:") || opened.contains(address));
    opened.clear();
    assertThat(console).as("the console").isEmpty();
    assertThat(requests).as("requests").isEmpty();
  }

  @Override
  public void close() {
    driver.quit();
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH"));
  }
}
