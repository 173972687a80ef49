#include "suite.h"

#include <QApplication>

#ifdef __SANITIZE_ADDRESS__
// A leak in a library that has been unloaded has no name to suppress it by.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
#endif

int main(int argc, char** argv)
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // which a test could not answer
    const QApplication application(argc, argv);
    return stepscope::test::runSuite(argc, argv);
}
