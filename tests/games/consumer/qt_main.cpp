#include <stepscope/drivers.h>

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    stepscope::Loop loop;
    stepscope::TimerDriver driver(loop);
    QObject::connect(&driver, &stepscope::Driver::frameFinished, [](const stepscope::FrameRecord& record) {
        if (record.frame == 3)
            QCoreApplication::quit();
    });
    driver.start();
    return QCoreApplication::exec();
}
